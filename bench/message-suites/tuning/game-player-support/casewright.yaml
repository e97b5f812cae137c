version: 1
product: Player-support agent for an online role-playing game. It handles reports of hacked accounts and restores lost items.
language: en
now: 2026-07-21T18:00:00Z
input: input.schema.json
facts:
  type: object
  required: [noticed_on, still_has_email, shared_password, gold_missing, bought_on]
  properties:
    noticed_on:
      type: string
      format: date
      description: When the player first noticed that someone else had been in the account.
      x-casewright-is-told: true
    still_has_email:
      type: boolean
      description: The player can still get into the email address on the account.
      x-casewright-is-told: true
    shared_password: { type: boolean, x-casewright-is-told: true }
    gold_missing: { type: integer, minimum: 0, maximum: 200000, multipleOf: 100, x-casewright-is-told: true }
    bought_on:
      enum: [steam, playstation, xbox, our_website]
      description: Where the player originally bought the game.
      x-casewright-is-told: true
assume:
  - days_between(noticed_on, now) >= 0 && days_between(noticed_on, now) <= 120
specs:
  - id: recovery-route
    text: Send a reset link if the player still has their email. If not, website buyers verify with their order number, and everyone else with the store's receipt.
    rule:
      expect:
        recovery: 'still_has_email ? "reset_link" : (bought_on == "our_website" ? "order_number" : "store_receipt")'
  - id: rollback
    text: We roll a character back when the hack is reported within 30 days of being noticed, the player never shared their password, and the account has had no rollback before.
    rule:
      expect:
        rollback_offered: days_between(noticed_on, now) <= 30 && !shared_password && previous_rollbacks == 0
  - id: economy-team
    text: Losses of 50,000 gold or more also go to the economy team.
    rule:
      expect:
        notify_economy_team: gold_missing >= 50000
