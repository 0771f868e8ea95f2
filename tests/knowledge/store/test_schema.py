import pkgutil
from importlib import import_module

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from knowledge.store import schema, tables


def test_revisions_form_one_line_numbered_like_their_files():
    scripts = ScriptDirectory.from_config(schema.alembic_config())
    assert scripts.get_heads() == [schema.revisions()[-1]]
    assert [script.revision for script in scripts.walk_revisions()][::-1] == schema.revisions()


def test_migrations_build_exactly_the_declared_tables(database):
    for module in pkgutil.iter_modules(tables.__path__):
        import_module(f"{tables.__name__}.{module.name}")
    with database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": True})
        assert compare_metadata(context, tables.metadata) == []
