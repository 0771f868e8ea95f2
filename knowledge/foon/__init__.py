"""Functional object-oriented networks (FOON): units, task trees, and recipes written from them."""
