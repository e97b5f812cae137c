version: 1
product: Licensing assistant of a production-music library. It tells video makers, podcasters and agencies which license a track needs and what it costs.
language: en
now: 2026-07-08T16:00:00Z
input: input.schema.json
facts:
  type: object
  required: [use, for_client, audience_size, wants_exclusive]
  properties:
    use:
      enum: [online_video, podcast, tv_commercial, video_game]
      description: Where the music will be used.
      x-casewright-is-told: true
    for_client:
      type: boolean
      description: The project is paid work for someone else, not the customer's own.
      x-casewright-is-told: true
    audience_size:
      type: integer
      minimum: 1000
      maximum: 2000000
      multipleOf: 1000
      description: How many people the customer expects the project to reach.
      x-casewright-is-told: true
    wants_exclusive:
      type: boolean
      description: The customer wants nobody else to be able to license the track.
      x-casewright-is-told: true
assume:
  - use != "tv_commercial" || audience_size >= 50000
let:
  tier: 'use in ["tv_commercial", "video_game"] ? "extended" : for_client || audience_size > 100000 ? "commercial" : "personal"'
specs:
  - id: license-type
    text: TV commercials and video games need an extended license. Online videos and podcasts need a commercial license if they are client work or reach more than 100,000 people, and otherwise a personal one.
    rule:
      when: "!wants_exclusive"
      expect:
        license: tier
  - id: price
    text: A personal license is $29, a commercial one $149 and an extended one $899. Both subscriptions include personal licenses, and Studio includes commercial ones too.
    rule:
      when: "!wants_exclusive"
      expect:
        price: >-
          tier == "extended" ? 899 :
          tier == "commercial" ? (subscription == "studio" ? 0 : 149) :
          (subscription == "none" ? 29 : 0)
  - id: exclusivity
    text: Exclusive rights are sold only for Signature tracks, and those inquiries go to the sales team. For other tracks we decline.
    rule:
      when: wants_exclusive
      expect:
        next_step: 'track.catalog == "signature" ? "refer_to_sales" : "decline"'
