names: nut, nut-free
includes: [peanut, tree_nut]
