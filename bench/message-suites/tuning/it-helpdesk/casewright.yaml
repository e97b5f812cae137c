version: 1
product: Internal IT helpdesk bot. Employees write to it when something is wrong with their work equipment.
now: 2026-09-08T10:00:00Z
input:
  type: object
  required: [text, device, department]
  properties:
    text: { type: string, x-casewright-is-message: true }
    device: { enum: [laptop, monitor, headset, docking_station] }
    department: { enum: [sales, finance, engineering, legal], x-casewright-is-trusted: true }
facts:
  type: object
  required: [asset_tag, device_age_months, can_still_work, work_location, colleagues_affected]
  properties:
    asset_tag:
      type: string
      pattern: "^IT-[0-9]{5}$"
      description: The number on the sticker underneath
      x-casewright-is-told: true
    device_age_months: { type: integer, minimum: 1, maximum: 84, x-casewright-is-told: true }
    can_still_work:
      { type: boolean, description: The employee can get on with their job in the meantime, x-casewright-is-told: true }
    work_location: { enum: [head_office, branch, home], x-casewright-is-told: true }
    colleagues_affected:
      {
        type: integer,
        minimum: 0,
        maximum: 12,
        description: How many other people have the same fault,
        x-casewright-is-told: true,
      }
specs:
  - id: priority
    text: A ticket is high priority if the employee cannot work, or if 3 or more colleagues have the same fault.
    rule:
      expect:
        priority: '!can_still_work || colleagues_affected >= 3 ? "high" : "normal"'
  - id: replace-or-repair
    text: Headsets are always replaced. Anything else is replaced once it is 48 months old, and repaired before that.
    rule:
      expect:
        action: 'device == "headset" || device_age_months >= 48 ? "replace" : "repair"'
  - id: courier
    text: We send a courier to anyone who is not at head office.
    rule:
      expect:
        send_courier: work_location != "head_office"
