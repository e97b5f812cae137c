version: 1
product: Client-desk assistant of an invoice finance firm. Small businesses ask it for an advance against an unpaid invoice.
language: en-GB
now: 2026-05-12T10:00:00Z
timezone: Europe/London
input: input.schema.json
facts:
  type: object
  required: [invoice_amount, due_date, debtor_type, disputed]
  properties:
    invoice_amount:
      type: integer
      minimum: 200
      maximum: 120000
      description: Invoice total in pounds.
      x-casewright-is-told: true
    due_date:
      type: string
      format: date
      description: When the invoice falls due.
      x-casewright-is-told: true
    debtor_type:
      enum: [limited_company, public_body, sole_trader, private_individual]
      description: Who the invoice was issued to.
      x-casewright-is-told: true
    disputed:
      type: boolean
      description: True if the debtor has disputed the invoice.
      x-casewright-is-told: true
assume:
  - days_between(now, due_date) >= -30 && days_between(now, due_date) <= 150
let:
  fundable: '!disputed && debtor_type != "private_individual" && days_between(now, due_date) >= 0 && days_between(now, due_date) <= 90'
specs:
  - id: eligibility
    text: We fund undisputed invoices that are not overdue and fall due within 90 days. We never fund invoices to private individuals.
    rule:
      expect:
        eligible: fundable
  - id: advance-rate
    text: On an eligible invoice we advance 90% if the debtor is a public body, and 80% otherwise.
    rule:
      when: fundable
      expect:
        advance_gbp: 'round(invoice_amount * (debtor_type == "public_body" ? 0.9 : 0.8), 2)'
  - id: underwriting
    text: An eligible invoice goes to an underwriter if it is over £25,000 or the client has been with us for under 6 months.
    rule:
      when: fundable
      expect:
        refer_to_underwriter: invoice_amount > 25000 || months_as_client < 6
