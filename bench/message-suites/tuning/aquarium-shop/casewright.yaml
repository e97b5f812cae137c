version: 1
product: Chat assistant of an online aquarium shop that ships live fish. Checks orders before they are placed.
language: en-GB
now: 2026-04-21T13:00:00Z
input: input.schema.json
facts:
  type: object
  required: [species, fish_count, tank_litres, tank_cycled, has_heater, someone_home]
  properties:
    species:
      enum: [neon_tetra, guppy, fancy_goldfish]
      x-casewright-is-told: true
    fish_count:
      type: integer
      minimum: 1
      maximum: 30
      description: number of fish they want to order
      x-casewright-is-told: true
    tank_litres:
      type: integer
      minimum: 20
      maximum: 400
      multipleOf: 5
      x-casewright-is-told: true
    tank_cycled:
      type: boolean
      description: The filter has been running for at least four weeks and the water tests clear of ammonia.
      x-casewright-is-told: true
    has_heater:
      type: boolean
      x-casewright-is-told: true
    someone_home:
      type: boolean
      description: Will an adult be in to take the box on delivery day? A neighbour or safe place won't do.
      x-casewright-is-told: true
specs:
  - id: tank-ready
    text: A tank is ready for fish once it is cycled. Tetras and guppies also need a heater.
    rule:
      expect:
        tank_ready: tank_cycled && (species == "fancy_goldfish" || has_heater)
  - id: stocking
    text: Warn about overstocking when there is less than 50 litres for each goldfish, or 5 litres for each of the other fish.
    rule:
      expect:
        overstock_warning: 'tank_litres < fish_count * (species == "fancy_goldfish" ? 50 : 5)'
  - id: delivery
    text: Live fish go by courier only if someone will be home. Otherwise offer collection from the shop.
    rule:
      expect:
        fulfilment: 'someone_home ? "courier" : "collection"'
