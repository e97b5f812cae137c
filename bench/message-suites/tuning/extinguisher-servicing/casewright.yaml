version: 1
product: Service-desk agent for a company that inspects and refills fire extinguishers at business premises.
language: en-GB
now: 2026-08-11T09:00:00Z
timezone: Europe/London
input: input.schema.json
facts:
  type: object
  required: [unit_count, extinguisher_type, last_serviced, any_discharged]
  properties:
    unit_count:
      type: integer
      minimum: 1
      maximum: 60
      description: Number of extinguishers on the premises.
      x-casewright-is-told: true
    extinguisher_type: { enum: [water, foam, co2, powder, halon], x-casewright-is-told: true }
    last_serviced:
      type: string
      format: date
      description: The date on the service label.
      x-casewright-is-told: true
    any_discharged: { type: boolean, x-casewright-is-told: true }
assume:
  - days_between(last_serviced, now) >= 1 && days_between(last_serviced, now) <= 1100
specs:
  - id: service-due
    text: A service is due once 12 months have passed since the last one, or as soon as any extinguisher has been discharged.
    rule:
      expect:
        service_due: any_discharged || months_between(last_serviced, now) >= 12
  - id: visit-price
    text: A visit costs £45 and covers 5 extinguishers. Each further one is £6. Contract customers don't pay the £45.
    rule:
      when: extinguisher_type != "halon"
      expect:
        price: "(on_contract ? 0 : 45) + max(0, unit_count - 5) * 6"
  - id: halon
    text: We can't service halon extinguishers. Offer collection and disposal instead.
    rule:
      expect:
        offer_disposal: extinguisher_type == "halon"
  - id: next-day
    text: Care homes and restaurants with a discharged extinguisher get a next-day visit.
    rule:
      when: any_discharged
      expect:
        next_day_visit: premises in ["care_home", "restaurant"]
