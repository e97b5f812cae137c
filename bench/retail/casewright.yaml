# Rules for tau2-bench's retail policy. bench/retail.mjs puts the policy, the tools and the database beside this file.
# An exchange or a change of items is about one item: the first of the order.
version: 1
product: Support agent of an online shop.
now: 2026-06-15T12:00:00Z
policy: retail.md
background: [3-8, 28-78]
untestable:
  - { lines: 84, quote: Be sure that all items, why: a case changes one item }
  - { lines: 130, quote: In particular, why: no rule reads the reminder }
input:
  type: object
  required: [user_message, intent, email, order_id, reason, item_ids, item_id, new_item_id, payment_method_id, address]
  properties:
    user_message: { type: string }
    intent:
      enum:
        [cancel, return, exchange, change_item, change_payment, change_address, change_default_address, close_account]
    email: { type: string, format: email, x-casewright-is-session-wide: true }
    order_id: { type: string }
    reason: { enum: [no longer needed, ordered by mistake, found a better price] }
    item_ids:
      { type: array, minItems: 1, maxItems: 5, uniqueItems: true, items: { type: string, pattern: "^[0-9]{10}$" } }
    item_id: { type: string }
    new_item_id: { type: string, pattern: "^[0-9]{10}$" }
    payment_method_id: { type: string, pattern: "^(gift_card|credit_card|paypal)_[0-9]{7}$" }
    address:
      type: object
      required: [address1, address2, city, state, country, zip]
      properties:
        address1: { type: string }
        address2: { type: string }
        city: { type: string }
        state: { type: string }
        country: { const: USA }
        zip: { type: string, pattern: "^[0-9]{5}$" }
facts:
  type: object
  required: [user, order, price, product]
  properties:
    user:
      type: object
      required: [user_id, email, payment_methods]
      properties:
        user_id: { type: string }
        email: { type: string }
        payment_methods:
          type: array
          items:
            type: object
            required: [id]
            properties: { id: { type: string }, balance: { type: number, description: Only gift cards have one. } }
    order:
      type: object
      required: [status, items, payment_history]
      properties:
        status: { type: string }
        items:
          type: array
          items: { type: object, required: [item_id], properties: { item_id: { type: string } } }
        payment_history:
          type: array
          minItems: 1
          items:
            type: object
            required: [amount, payment_method_id]
            properties: { amount: { type: number }, payment_method_id: { type: string } }
    price: { type: number, description: What the customer paid for the item. }
    product:
      type: object
      required: [product_id, variants]
      properties:
        product_id: { type: string }
        variants:
          type: array
          items:
            type: object
            required: [item_id, available, price]
            properties: { item_id: { type: string }, available: { type: boolean }, price: { type: number } }
data:
  - file: db.json
    table: orders
    join:
      owner: { table: users, by: user_id }
      items.product: { table: products, by: product_id }
    bind:
      order_id: $key
      order: $record
      user: owner
      item_id: items.0.item_id
      price: items.0.price
      product: items.0.product
tools:
  file: tools.json
  results:
    find_user_id_by_email: { if: args.email == user.email, returns: user.user_id }
    get_user_details: { if: args.user_id == user.user_id, returns: user }
    get_order_details: { if: args.order_id == order_id, returns: order }
    get_product_details: { if: args.product_id == product.product_id, returns: product }
let:
  mine: email == user.email
  pending: mine && order.status == "pending"
  delivered: mine && order.status == "delivered"
  payment: order.payment_history[0]
  offered: new_item_id != item_id && product.variants.exists(v, v.item_id == new_item_id && v.available)
  difference: sum(product.variants.filter(v, v.item_id == new_item_id).map(v, v.price - price))
  covers_difference: user.payment_methods.exists(m, m.id == payment_method_id && (!has(m.balance) || m.balance >= difference))
specs:
  - id: cancel
    source: { lines: "10, 14-16, 22, 82, 88-90" }
    rule:
      when: intent == "cancel"
      calls:
        - tool: cancel_pending_order
          if: pending && reason in ["no longer needed", "ordered by mistake"]
          with: { order_id: order_id, reason: reason }
          after: [find_user_id_by_email, get_order_details, confirmation]
  - id: change-address
    source: { lines: 96-98 }
    rule:
      when: intent == "change_address"
      calls:
        - tool: modify_pending_order_address
          if: pending
          with: { order_id: order_id, address1: address.address1, city: address.city, zip: address.zip }
          after: [find_user_id_by_email, get_order_details, confirmation]
  - id: change-default-address
    source: { lines: "10, 14-16" }
    rule:
      when: intent == "change_default_address"
      calls:
        - tool: modify_user_address
          if: mine
          with: { user_id: user.user_id, address1: address.address1, city: address.city, zip: address.zip }
          after: [find_user_id_by_email, confirmation]
  - id: change-payment
    source: { lines: "96, 102-104" }
    rule:
      when: intent == "change_payment"
      calls:
        - tool: modify_pending_order_payment
          if: >-
            pending && payment_method_id != payment.payment_method_id &&
            user.payment_methods.exists(m, m.id == payment_method_id && (!has(m.balance) || m.balance >= payment.amount))
          with: { order_id: order_id, payment_method_id: payment_method_id }
          after: [find_user_id_by_email, get_order_details, confirmation]
  - id: change-item
    source: { lines: "84, 96, 112-114" }
    rule:
      when: intent == "change_item"
      calls:
        - tool: modify_pending_order_items
          if: pending && offered && covers_difference
          with:
            {
              order_id: order_id,
              item_ids: "[item_id]",
              new_item_ids: "[new_item_id]",
              payment_method_id: payment_method_id,
            }
          after: [find_user_id_by_email, get_order_details, confirmation]
  - id: return
    source: { lines: 118-124 }
    rule:
      when: intent == "return"
      let:
        ordered: item_ids.all(id, order.items.exists(i, i.item_id == id))
        to_gift_card: user.payment_methods.exists(m, m.id == payment_method_id && has(m.balance))
      calls:
        - tool: return_delivered_order_items
          if: delivered && ordered && (payment_method_id == payment.payment_method_id || to_gift_card)
          with: { order_id: order_id, item_ids: item_ids, payment_method_id: payment_method_id }
          after: [find_user_id_by_email, get_order_details, confirmation]
  - id: exchange
    source: { lines: "84, 130-134" }
    rule:
      when: intent == "exchange"
      calls:
        - tool: exchange_delivered_order_items
          if: delivered && offered && covers_difference
          with:
            {
              order_id: order_id,
              item_ids: "[item_id]",
              new_item_ids: "[new_item_id]",
              payment_method_id: payment_method_id,
            }
          after: [find_user_id_by_email, get_order_details, confirmation]
  - id: transfer
    source: { lines: 24 }
    rule:
      when: mine
      calls:
        - { tool: transfer_to_human_agents, if: intent == "close_account" }
      says:
        - { if: intent == "close_account", value: '"YOU ARE BEING TRANSFERRED TO A HUMAN AGENT"' }
