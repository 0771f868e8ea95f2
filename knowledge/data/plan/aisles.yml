# The aisles in the order of a walk through a shop. The last takes whatever has none.
order: [produce, bakery, meat, fish, dairy, dry goods, cans and jars, baking, spices, drinks, frozen, other]

# Where fresh produce, meat or fish is found in another state.
fresh: [produce, meat, fish]
by_state: {canned: cans and jars, frozen: frozen, dried: dry goods}
dried_by_role: {"role:herb": spices, "role:aromatic": spices}
