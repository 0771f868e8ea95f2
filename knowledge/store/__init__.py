"""Ladle's database: SQLAlchemy models, repositories and Alembic migrations."""
