import { isObject, type Path } from '../../base/json.js';
import type { Shape } from '../shape.js';
import { type Change, keyNamed, type Members, type Step } from './members.js';

const money = (names: string): RegExp => new RegExp(`^(${names})( amount| price| cost)?( cents| usd| eur| gbp)?$`);
const QUANTITY = /^(quantity|qty)$/;
const PRICE = money('price|unit');
const SUBTOTAL = money('sub ?total');
const TOTAL = money('(line |order |grand )?total');
/** What comes on top of the goods, with its usual share of them. */
const EXTRAS: [name: RegExp, share: number][] = [
  [money('tax|vat'), 0.08],
  [money('shipping|(shipping|delivery) fee'), 0.05],
  [money('discount'), -0.1],
];

/** A line of an order, with the paths of the numbers that it has. */
interface Line {
  quantity?: Path;
  price?: Path;
  total?: Path;
}

const sumOf = (amounts: number[]): number => amounts.reduce((a, b) => a + b, 0);
const rounded = (amount: number, digits = 2): number => Number(amount.toFixed(digits)) + 0;

/** A line is its quantity times its price, and an order is its lines with what comes on top. */
export function totalSteps(keys: string[]): Step[] {
  if ((keyNamed(keys, TOTAL) ?? keyNamed(keys, SUBTOTAL)) === undefined) return [];
  // Where the schema takes no cents, whole amounts are tried.
  return [(members) => void [2, 0].some((digits) => addUp(members, keys, digits))];
}

function addUp(members: Members, keys: string[], digits: number): boolean {
  const pathOf = (name: RegExp): Path | undefined => numberNamed(members, [], keys, name);
  const at = (path: Path | undefined): number | undefined => path && members.number(...path);
  const [subtotal, total] = [pathOf(SUBTOTAL), pathOf(TOTAL)];
  const own = { quantity: pathOf(QUANTITY), price: pathOf(PRICE) };
  const lines = own.quantity && own.price ? [own] : linesOf(members);
  const isShare = (path: Path | undefined): boolean =>
    !!path && /percent|%/i.test(shapeOf(members, path).all('description').join());
  if ((lines.length === 0 && !(subtotal && total)) || EXTRAS.some(([name]) => isShare(pathOf(name)))) return true;

  const given = [subtotal, total].find((path) => path && !members.isOpen(...path));
  const drawn = lines.length > 0 ? sumOf(lines.map((line) => amountOf(members, line))) : (at(subtotal) ?? 0);
  const extras = EXTRAS.flatMap(([name, share]) => {
    const path = pathOf(name);
    if (!path) return [];
    const usual = rounded(Math.abs(share) * (at(given) ?? drawn), digits);
    const amount = members.isOpen(...path) && shapeOf(members, path).accepts(usual) ? usual : at(path);
    return [{ path, amount: amount ?? 0, sign: Math.sign(share) }];
  });
  const onTop = sumOf(extras.map(({ amount, sign }) => amount * sign));
  const goods = rounded(given ? (at(given) ?? 0) - (given === total ? onTop : 0) : drawn);
  const changes = [
    ...(given ? scaled(members, lines, goods, digits) : []),
    ...extras.map(({ path, amount }): Change => [path, amount]),
    ...changeOf(subtotal, goods),
    ...changeOf(total, rounded(goods + onTop)),
  ];
  return changes.every(([, amount]) => Number(amount) >= 0) && members.set(...changes);
}

function shapeOf({ slot }: Members, [key = '']: Path): Shape {
  return slot.shape.member(key);
}

function numberNamed(members: Members, holder: Path, keys: string[], name: RegExp): Path | undefined {
  const key = keyNamed(keys, name);
  return key === undefined || members.number(...holder, key) === undefined ? undefined : [...holder, key];
}

/** The items of the object's one list of things with a price. */
function linesOf(members: Members): Line[] {
  const lists = Object.entries(members.value).map(([key, list]) =>
    (Array.isArray(list) ? list : []).map((item, index): Line => {
      const named = (name: RegExp): Path | undefined =>
        numberNamed(members, [key, index], isObject(item) ? Object.keys(item) : [], name);
      return { quantity: named(QUANTITY), price: named(PRICE), total: named(TOTAL) ?? named(SUBTOTAL) };
    }),
  );
  const priced = lists.filter((lines) => lines.length > 0 && lines.every(({ price, total }) => price ?? total));
  return priced.length === 1 ? (priced[0] ?? []) : [];
}

function amountOf(members: Members, { quantity, price, total }: Line): number {
  if (total) return members.number(...total) ?? 0;
  return (members.number(...(price ?? [])) ?? 0) * countOf(members, quantity);
}

function countOf(members: Members, quantity: Path | undefined): number {
  return (quantity && members.number(...quantity)) ?? 1;
}

/** New prices that add up to `goods`. The last line takes what is left, as a single item if that does not divide. */
function scaled(members: Members, lines: Line[], goods: number, digits: number): Change[] {
  const drawn = sumOf(lines.map((line) => amountOf(members, line)));
  let left = goods;
  return lines.flatMap((line, index) => {
    const isLast = index === lines.length - 1;
    const share = isLast ? left : (goods * amountOf(members, line)) / (drawn || 1);
    const usual = countOf(members, line.quantity) || 1;
    const count = isLast && rounded(rounded(share / usual, digits) * usual) !== share ? 1 : usual;
    const price = rounded(share / count, isLast ? 2 : digits);
    const amount = rounded(price * count);
    left = rounded(left - amount);
    return [...changeOf(line.quantity, count), ...changeOf(line.price, price), ...changeOf(line.total, amount)];
  });
}

function changeOf(path: Path | undefined, value: number): Change[] {
  return path ? [[path, value]] : [];
}
