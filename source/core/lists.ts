/** The item after (1) or before (-1) `item` in a list, wrapping round at both ends. */
export function cycle<Item>(items: readonly Item[], item: Item, by: 1 | -1): Item {
	return items.at((items.indexOf(item) + by) % items.length) ?? item;
}

/** The item after (1) or before (-1) `current` in a list. A step past either end stays at `current`. */
export function stepWithin<Item>(items: readonly Item[], current: Item, by: 1 | -1): Item {
	return items[items.indexOf(current) + by] ?? current;
}
