version: 1
product: Supporter-care email agent of a UK hospice charity. It handles supporters who ask for a donation back.
language: en-GB
now: 2026-12-07T10:00:00Z
timezone: Europe/London
input: input.schema.json
facts:
  type: object
  required: [donated_on, amount, reason, paid_by, on_behalf_of_company]
  properties:
    donated_on: { type: string, format: date, description: The day the donation was made., x-casewright-is-told: true }
    amount:
      {
        type: integer,
        minimum: 5,
        maximum: 3000,
        description: The sum to be returned in pounds.,
        x-casewright-is-told: true,
      }
    reason:
      {
        enum: [paid_twice, wrong_amount, changed_mind, financial_hardship],
        description: Why the supporter wants the money back.,
        x-casewright-is-told: true,
      }
    paid_by: { enum: [card, direct_debit, cheque], description: How the donation was paid., x-casewright-is-told: true }
    on_behalf_of_company:
      { type: boolean, description: The money came from the supporter's business., x-casewright-is-told: true }
assume:
  - days_between(donated_on, now) >= 1 && days_between(donated_on, now) <= 180
  - paid_by != "direct_debit" || (regular_giver && amount <= 250)
let:
  refundable: 'days_between(donated_on, now) <= (reason == "changed_mind" ? 14 : 90)'
specs:
  - id: refund-window
    text: A supporter who has changed their mind is refunded within 14 days of giving. For mistakes and hardship the limit is 90 days.
    rule:
      expect:
        refund: refundable
  - id: approval
    text: A refund of more than £500, or any refund to a company, needs the fundraising manager's approval.
    rule:
      when: refundable
      expect:
        manager_approval: amount > 500 || on_behalf_of_company
  - id: method
    text: Card donations go back to the same card. Everything else is refunded by bank transfer.
    rule:
      when: refundable
      expect:
        refund_method: 'paid_by == "card" ? "original_card" : "bank_transfer"'
  - id: gift-aid
    text: When we refund a personal donation and hold a Gift Aid declaration, finance must reverse the claim. Company donations never carry Gift Aid.
    rule:
      when: refundable
      expect:
        reverse_gift_aid: gift_aid_on_file && !on_behalf_of_company
