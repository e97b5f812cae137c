version: 1
product: Assistant of the corporate security badge office. Employees and contractors ask it for a replacement access badge.
language: en-US
now: 2026-10-06T15:00:00Z
timezone: America/Chicago
input: input.schema.json
facts:
  type: object
  required: [what_happened, last_used_on, has_government_id, days_until_needed]
  properties:
    what_happened:
      enum: [lost, stolen, cracked, stopped_working]
      x-casewright-is-told: true
    last_used_on:
      type: string
      format: date
      description: The last day the person remembers using the badge.
      x-casewright-is-told: true
    has_government_id: { type: boolean, x-casewright-is-told: true }
    days_until_needed:
      type: integer
      minimum: 0
      maximum: 14
      description: Days until they next have to be on site. 0 means today.
      x-casewright-is-told: true
assume:
  - days_between(last_used_on, now) >= 0 && days_between(last_used_on, now) <= 45
specs:
  - id: deactivate
    text: A lost or stolen badge is deactivated right away.
    rule:
      expect:
        deactivate_now: what_happened in ["lost", "stolen"]
  - id: replacement-fee
    text: Replacing a lost badge costs $25 if the person has already had a replacement this year. Every other replacement is free.
    rule:
      expect:
        fee: 'what_happened == "lost" && replacements_this_year > 0 ? 25 : 0'
  - id: temporary-pass
    text: Printing takes 3 days. Employees who need to be on site sooner get a temporary pass if they can show government ID. Contractors must be escorted instead.
    rule:
      when: days_until_needed < 3
      expect:
        temporary_pass: worker_type == "employee" && has_government_id
  - id: log-review
    text: Open an access-log review if the badge was stolen, or if it is lost and was last used more than 7 days ago.
    rule:
      expect:
        log_review: what_happened == "stolen" || (what_happened == "lost" && days_between(last_used_on, now) > 7)
