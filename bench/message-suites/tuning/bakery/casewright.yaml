version: 1
product: Ordering chat of a neighbourhood bakery, which takes orders for celebration cakes for the coming weekend.
now: 2026-06-15T12:00:00Z
facts:
  type: object
  required: [servings, finish, decorator_available]
  properties:
    servings:
      type: integer
      minimum: 6
      maximum: 80
      description: How many people the cake should feed
      x-casewright-is-told: true
    finish:
      enum: [buttercream, fresh_fruit, fondant_figures]
      description: How the customer wants the cake decorated
      x-casewright-is-told: true
    decorator_available: { type: boolean, description: The rota has a cake decorator on shift this Friday }
specs:
  - id: weekend-cakes
    text: We take weekend orders for cakes of up to 40 servings. Fondant figures can only be ordered when a decorator is on shift that Friday.
    rule:
      expect:
        order_accepted: servings <= 40 && (finish != "fondant_figures" || decorator_available)
