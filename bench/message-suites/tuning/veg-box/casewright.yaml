version: 1
product: Customer chat of a farm's weekly vegetable box scheme, which credits subscribers for produce that was missing or arrived in poor condition.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, delivery_id, box_size, credits_this_quarter]
  properties:
    message: { type: string, x-casewright-is-message: true }
    delivery_id: { type: string, pattern: "^VB-[0-9]{6}$" }
    box_size: { enum: [small, medium, family] }
    credits_this_quarter:
      type: integer
      minimum: 0
      maximum: 5
      description: Credits already given on this account in the past three months
      x-casewright-is-trusted: true
facts:
  type: object
  required: [problem, items_affected]
  properties:
    problem:
      enum: [missing, bruised, mouldy]
      description: What was wrong with the produce
      x-casewright-is-told: true
    items_affected:
      type: integer
      minimum: 1
      maximum: 7
      description: How many of the items in the box had the problem
      x-casewright-is-told: true
specs:
  - id: instant-credit
    text: Missing items are always credited straight away. Bruised or mouldy items are too, unless the account has already had 3 or more credits this quarter, in which case the packing team looks at it first.
    rule:
      expect:
        credited_now: problem == "missing" || credits_this_quarter < 3
  - id: replacement-box
    text: We also send a replacement box when at least 3 items of a small box are affected, or at least 5 of a medium or family box.
    rule:
      expect:
        replacement_box: 'items_affected >= (box_size == "small" ? 3 : 5)'
