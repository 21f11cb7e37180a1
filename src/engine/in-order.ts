import { getOrAdd } from '../base/async.ts'

/** Starts the work on each item once that on the items before it has ended, and hands it their results. */
export function inDependencyOrder<Item, Result>(
  items: Item[],
  before: (item: Item) => Item[],
  work: (item: Item, earlier: Result[]) => Promise<Result>,
): Promise<Result[]> {
  const results = new Map<Item, Promise<Result>>()
  const start = async (item: Item): Promise<Result> => work(item, await Promise.all(before(item).map(resultOf)))
  // Started on a later tick, so that a long chain does not nest calls.
  const resultOf = (item: Item): Promise<Result> =>
    getOrAdd(results, item, () => Promise.resolve().then(() => start(item)))
  return Promise.all(items.map(resultOf))
}
