version: 1
product: Front-desk assistant of a riding stables. People write in to book a lesson or a ride out.
now: 2026-05-12T08:30:00Z
input:
  type: object
  required: [message, activity]
  properties:
    message: { type: string, x-casewright-is-message: true }
    activity: { enum: [private_lesson, group_lesson, beach_ride] }
facts:
  type: object
  required: [rider_weight_kg, experience, ridden_here_before, has_own_hat]
  properties:
    rider_weight_kg: { type: integer, minimum: 25, maximum: 120, x-casewright-is-told: true }
    experience:
      {
        enum: [beginner, novice, intermediate, advanced],
        description: How well the rider rides,
        x-casewright-is-told: true,
      }
    ridden_here_before: { type: boolean, x-casewright-is-told: true }
    has_own_hat: { type: boolean, description: The rider will bring their own riding hat, x-casewright-is-told: true }
specs:
  - id: who-can-ride
    text: Our horses carry up to 95 kg. Beach rides are for intermediate and advanced riders only.
    rule:
      expect:
        can_book: rider_weight_kg <= 95 && (activity != "beach_ride" || experience in ["intermediate", "advanced"])
  - id: assessment
    text: Anyone new to the yard needs an assessment before joining a group lesson or a beach ride.
    rule:
      expect:
        needs_assessment: '!ridden_here_before && activity != "private_lesson"'
  - id: hat-hire
    text: Riders without their own hat hire one for £3.
    rule:
      expect:
        hat_fee: "has_own_hat ? 0 : 3"
