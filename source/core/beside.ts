/** The item before or after one of a list, going round at the ends. */
export function beside<Item>(items: readonly Item[], item: Item, by: 1 | -1): Item {
	return items.at((items.indexOf(item) + by) % items.length) ?? item;
}
