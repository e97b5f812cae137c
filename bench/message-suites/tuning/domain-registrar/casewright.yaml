version: 1
product: Support agent of a domain registrar. Handles tickets from customers whose domain has expired.
language: en
now: 2026-02-17T08:30:00Z
input: input.schema.json
facts:
  type: object
  required: [extension, days_since_expiry, renewal_years, is_registrant, can_access_account_email, business_site_down]
  properties:
    extension:
      enum: [com, org, io]
      description: TLD of the expired domain
      x-casewright-is-told: true
    days_since_expiry:
      type: integer
      minimum: 1
      maximum: 60
      x-casewright-is-told: true
    renewal_years:
      type: integer
      minimum: 1
      maximum: 10
      description: How many years they want to renew for.
      x-casewright-is-told: true
    is_registrant:
      type: boolean
      description: Requester is the registered owner, as opposed to their developer or agency.
      x-casewright-is-told: true
    can_access_account_email:
      type: boolean
      x-casewright-is-told: true
    business_site_down:
      type: boolean
      description: set when a live business website or its email is offline because of the expiry
      x-casewright-is-told: true
specs:
  - id: price
    text: Renewal is $14 a year for .com, $12 for .org and $45 for .io. More than 30 days after expiry, add an $80 redemption fee.
    rule:
      expect:
        total_usd: '{"com": 14, "org": 12, "io": 45}[extension] * renewal_years + (days_since_expiry > 30 ? 80 : 0)'
  - id: verification
    text: Registrants verify with an emailed code, or with ID if they have lost the account email. Anyone else needs the owner's authorization.
    rule:
      expect:
        verification: '!is_registrant ? "owner_authorization" : can_access_account_email ? "email_code" : "id_check"'
  - id: priority
    text: A ticket is urgent if a business site is down or the domain expired 55 days ago or more.
    rule:
      expect:
        urgent: business_site_down || days_since_expiry >= 55
