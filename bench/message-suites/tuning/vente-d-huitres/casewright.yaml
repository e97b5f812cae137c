version: 1
product: Assistant de commande d'un ostréiculteur de Marennes-Oléron qui vend ses huîtres en direct, à retirer à la cabane ou livrées à domicile.
language: fr-FR
now: 2026-12-07T09:00:00Z
timezone: Europe/Paris
input: input.schema.json
facts:
  type: object
  required: [douzaines, variete, livraison, date_souhaitee, huitres_ouvertes]
  properties:
    douzaines:
      type: integer
      minimum: 1
      maximum: 30
      description: Nombre de douzaines commandées.
      x-casewright-is-told: true
    variete:
      enum: [fine_de_claire, speciale, pousse_en_claire]
      description: Variété d'huîtres choisie.
      x-casewright-is-told: true
    livraison:
      type: boolean
      description: Le client souhaite être livré à domicile.
      x-casewright-is-told: true
    date_souhaitee:
      type: string
      format: date
      description: Jour où le client veut avoir ses huîtres.
      x-casewright-is-told: true
    huitres_ouvertes:
      type: boolean
      description: Le client demande que les huîtres soient déjà ouvertes.
      x-casewright-is-told: true
assume:
  - days_between(now, date_souhaitee) >= 0 && days_between(now, date_souhaitee) <= 30
specs:
  - id: prix
    text: La douzaine coûte 10 € en fine de claire, 14 € en spéciale et 22 € en pousse en claire. Les restaurateurs ont 10 % de remise.
    rule:
      let:
        brut: 'douzaines * {"fine_de_claire": 10, "speciale": 14, "pousse_en_claire": 22}[variete]'
      expect:
        prix_huitres: 'type_client == "restaurateur" ? round(brut * 0.9, 2) : brut'
  - id: frais-de-port
    text: La livraison coûte 15 €. Elle est offerte à partir de 8 douzaines.
    rule:
      when: livraison
      expect:
        frais_de_port: "douzaines >= 8 ? 0 : 15"
  - id: delai
    text: Il faut commander au moins 3 jours à l'avance pour une livraison, et au plus tard la veille pour un retrait.
    rule:
      expect:
        date_possible: "days_between(now, date_souhaitee) >= (livraison ? 3 : 1)"
  - id: ouverture
    text: Nous n'ouvrons les huîtres que pour un retrait à la cabane, dans la limite de 10 douzaines.
    rule:
      when: huitres_ouvertes
      expect:
        ouverture_acceptee: "!livraison && douzaines <= 10"
