names: lupin, lupine
foods: lupin, lupine, lupini
