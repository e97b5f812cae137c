version: 1
product: Portal assistant of a pre-employment screening company. Recruiters at client firms use it to order background checks on a candidate.
language: en
now: 2026-09-14T10:00:00Z
input: input.schema.json
facts:
  type: object
  required: [consent_signed, role_type, months_abroad, start_date]
  properties:
    consent_signed:
      type: boolean
      description: The candidate has signed the screening consent form.
      x-casewright-is-told: true
    role_type:
      enum: [office, driving, finance, care]
      description: The kind of job the candidate has been offered.
      x-casewright-is-told: true
    months_abroad:
      type: integer
      minimum: 0
      maximum: 60
      description: Months the candidate lived abroad in the last five years.
      x-casewright-is-told: true
    start_date:
      type: string
      format: date
      description: The candidate's planned first day at work.
      x-casewright-is-told: true
assume:
  - days_between(now, start_date) >= 1 && days_between(now, start_date) <= 90
  - plan != "pay_as_you_go" || credits_left == 0
specs:
  - id: consent-first
    text: No check is opened until the candidate has signed the consent form.
    rule:
      expect:
        check_opened: consent_signed
  - id: package
    text: Care roles need the enhanced package and finance roles the financial one. Every other role gets the basic package.
    rule:
      expect:
        package: 'role_type == "care" ? "enhanced" : role_type == "finance" ? "financial" : "basic"'
  - id: overseas-check
    text: An overseas police check is added when the candidate lived abroad for 12 months or more, or 6 months or more for a care role.
    rule:
      expect:
        overseas_check: 'months_abroad >= (role_type == "care" ? 6 : 12)'
  - id: rush-fee
    text: A check for someone who starts in fewer than 10 days carries a rush fee of £35, except on the enterprise plan.
    rule:
      when: consent_signed
      expect:
        rush_fee: 'days_between(now, start_date) < 10 && plan != "enterprise" ? 35 : 0'
