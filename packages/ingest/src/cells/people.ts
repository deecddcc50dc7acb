import { listItems, meansNothing } from '@convene/core';

/**
 * The people whom a cell names: none, one or several. A name may have a comma or a space in it, so the cell is split
 * only if it is a list by its brackets, by its header, or because its parts are known.
 */
export function peopleIn(cell: string, isPlural: boolean, isKnown: (id: string) => boolean = () => false): string[] {
  if (isKnown(cell)) return [cell];
  const items = listItems(cell, true);
  // An id may have brackets of its own, as a GUID does.
  if (items?.length === 1 && items[0] === cell.slice(1, -1) && !isPlural && !isKnown(items[0])) return [cell];
  if (items) return items;
  if (isPlural && meansNothing(cell)) return [];
  const parts = cell
    .split([/[;|\n]/, /,/].find((sign) => sign.test(cell)) ?? /\s+/)
    .map((part) => part.trim())
    .filter(Boolean);
  const isList = /[;|\n,]/.test(cell)
    ? isPlural || parts.some(isKnown)
    : parts.every((part) => isKnown(part) || (isPlural && /[\d@]/.test(part)));
  return isList ? parts : [cell];
}
