"""Forgetting a user."""

from __future__ import annotations

from dataclasses import replace

from knowledge.household.profile import Profile
from knowledge.kitchen import Kitchen
from knowledge.store.households import Households
from knowledge.store.personal import PersonalData


def erase_user(kitchen: Kitchen, user: str) -> None:
    """In a shared household, the others keep what is not this user's own."""

    def without_user(profile: Profile) -> Profile:
        return replace(profile, members=tuple(m for m in profile.members if m.user != user))

    data = PersonalData(kitchen.database, user)
    if data.is_shared:
        kitchen.profiles.change(Households(kitchen.database).of_user(user), without_user)
    data.erase()
    # The cached index holds the titles of the household's recipes.
    kitchen.refresh()
