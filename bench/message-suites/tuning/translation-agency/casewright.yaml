version: 1
product: Quoting assistant on the website of a translation agency.
now: 2026-04-21T11:00:00Z
input:
  type: object
  required: [user_message, account_type]
  properties:
    user_message: { type: string, x-casewright-is-message: true }
    account_type: { enum: [guest, business], x-casewright-is-trusted: true }
facts:
  type: object
  required: [word_count, document_type]
  properties:
    word_count: { type: integer, minimum: 100, maximum: 12000, multipleOf: 50, x-casewright-is-told: true }
    document_type:
      enum: [general, marketing, legal, medical]
      description: What sort of text needs translating
      x-casewright-is-told: true
specs:
  - id: next-day
    text: Next-day delivery is available for up to 2500 words, or up to 5000 for business accounts. Legal and medical texts need a second check and are never delivered next day.
    rule:
      let:
        cap: 'account_type == "business" ? 5000 : 2500'
      expect:
        next_day_available: word_count <= cap && !(document_type in ["legal", "medical"])
