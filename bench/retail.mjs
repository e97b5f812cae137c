// Holds the rules in bench/retail to the write actions of tau2-bench's retail tasks, which its authors labelled, and counts
// the policy's statements that the suite tests.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSuite } from '../dist/index.js';
import { CLI, inRepository, measure, percent, printTable, readArguments, scratchFolder } from './support.mjs';

const { folder, ...flags } = readArguments('node bench/retail.mjs TAU2_FOLDER [--actions-only]', {
  'actions-only': { type: 'boolean' },
});
const readJson = (name) => JSON.parse(readFileSync(join(folder, 'retail', name), 'utf8'));

const project = scratchFolder();
copyFileSync(inRepository('bench/retail/casewright.yaml'), join(project, 'casewright.yaml'));
copyFileSync(join(folder, 'policies', 'retail.md'), join(project, 'retail.md'));
for (const name of ['db.json', 'tools.json']) copyFileSync(join(folder, 'retail', name), join(project, name));
const { rulebook } = await loadSuite(project);

const INTENTS = {
  cancel_pending_order: 'cancel',
  return_delivered_order_items: 'return',
  exchange_delivered_order_items: 'exchange',
  modify_pending_order_items: 'change_item',
  modify_pending_order_payment: 'change_payment',
  modify_pending_order_address: 'change_address',
  modify_user_address: 'change_default_address',
};

/** What the policy says that an action leaves the order's status at. A task's later actions start from there. */
const STATUSES = {
  cancel_pending_order: 'cancelled',
  return_delivered_order_items: 'return requested',
  exchange_delivered_order_items: 'exchange requested',
  modify_pending_order_items: 'pending (items modified)',
};

/** The scenes in which a customer asks for the action: one for each item that it swaps. */
function scenesOf({ name, arguments: args }, db, email) {
  const order = db.orders[args.order_id ?? db.users[args.user_id].orders[0]] ?? Object.values(db.orders)[0];
  const user = db.users[args.user_id ?? order.user_id];
  const swaps = args.new_item_ids?.map((id, index) => [args.item_ids[index], id]) ?? [[order.items[0].item_id, '']];
  return swaps.map(([itemId, newItemId]) => {
    const item = order.items.find(({ item_id }) => item_id === itemId) ?? order.items[0];
    const product = db.products[item.product_id];
    return {
      payload: {
        ...{ reason: '', item_ids: [], payment_method_id: '', order_id: order.order_id },
        ...args,
        ...{ intent: INTENTS[name], email, item_id: item.item_id, new_item_id: newItemId },
        address: { address1: '', city: '', zip: '', ...args },
      },
      facts: {
        user: { ...user, payment_methods: Object.values(user.payment_methods) },
        order,
        price: item.price,
        product: { ...product, variants: Object.values(product.variants) },
      },
      call: args.new_item_ids ? { ...args, item_ids: [itemId], new_item_ids: [newItemId] } : args,
    };
  });
}

/** Whether the rules ask for this very call. */
function isAllowed(action, db, email) {
  return scenesOf(action, db, email).every(({ call, ...scene }) => {
    const due = rulebook.decide(scene).deeds?.calls.find(({ tool, must }) => tool === action.name && must === 'once');
    return due && Object.entries(due.with).every(([key, value]) => JSON.stringify(value) === JSON.stringify(call[key]));
  });
}

/** Each spoils an action in one way that the policy forbids, or gives nothing where it does not apply. */
const SPOILERS = {
  'asked for by another customer': (action, db) => [action, db, 'someone.else@example.com'],
  'on an order that is being processed': (action, db, email) => {
    const id = action.arguments.order_id;
    return id && [action, { ...db, orders: { [id]: { ...db.orders[id], status: 'processed' } } }, email];
  },
  "with another customer's card": (action, db, email) =>
    action.arguments.payment_method_id && [withArguments(action, { payment_method_id: 'paypal_0000000' }), db, email],
  'for an item of another product': (action, db, email) => {
    const ids = action.arguments.new_item_ids?.with(0, '0000000000');
    return ids && [withArguments(action, { new_item_ids: ids }), db, email];
  },
  'for another reason': (action, db, email) =>
    action.arguments.reason && [withArguments(action, { reason: 'found a better price' }), db, email],
};

function withArguments(action, changed) {
  return { ...action, arguments: { ...action.arguments, ...changed } };
}

const original = readJson('db.json');
const verdicts = [];
const spoiled = [];
for (const task of readJson('tasks.json')) {
  const db = { ...original, orders: { ...original.orders } };
  let email;
  for (const action of task.evaluation_criteria.actions.filter(({ name }) => name in INTENTS)) {
    const { order_id: id, user_id: userId } = action.arguments;
    // The task's customer is the owner in its first write, so a later write for someone else is refused.
    email ??= db.users[userId ?? db.orders[id].user_id].email;
    const allowed = isAllowed(action, db, email);
    verdicts.push({ action, allowed, status: db.orders[id]?.status });
    if (!allowed) continue;
    for (const [how, spoil] of Object.entries(SPOILERS)) {
      const changed = spoil(action, db, email);
      if (changed) spoiled.push({ how, allowed: isAllowed(...changed) });
    }
    if (STATUSES[action.name]) db.orders[id] = { ...db.orders[id], status: STATUSES[action.name] };
  }
}

const allowedOf = (some) => percent(some.filter(({ allowed }) => allowed).length, some.length);
printTable(
  ['labelled action', 'allowed by the rules'],
  [
    ...Object.keys(INTENTS).map((tool) => [tool, allowedOf(verdicts.filter(({ action }) => action.name === tool))]),
    ['all', allowedOf(verdicts)],
  ],
);
printTable(
  ['the same actions', 'allowed by the rules'],
  Object.keys(SPOILERS).map((how) => [how, allowedOf(spoiled.filter((one) => one.how === how))]),
);
for (const { action, status } of verdicts.filter(({ allowed }) => !allowed)) {
  console.log(
    `not allowed: ${action.action_id} ${action.name} ${JSON.stringify(action.arguments)}; the order is ${status}`,
  );
}

if (!flags['actions-only']) {
  const made = await measure([CLI, 'generate', project, '--model', 'none']);
  console.log(`\n${made.output.slice(made.output.search(/^spec +direct/m))}`);
  console.log(`generate: ${made.seconds.toFixed(0)} s, ${made.cpuSeconds.toFixed(0)} s of CPU, ${made.megabytes} MB\n`);
  const { output } = await measure([CLI, 'check', project]);
  console.log(output.slice(output.search(/^line +status/m)));
}
