version: 1
product: Assistant d'atelier d'une imprimerie offset. Nos conducteurs de presse lui signalent un défaut en cours de tirage et demandent quoi faire.
now: 2026-06-02T13:15:00Z
timezone: Europe/Paris
input:
  type: object
  required: [message, presse]
  properties:
    message: { type: string, x-casewright-is-message: true }
    presse: { enum: [deux_couleurs, quatre_couleurs, grand_format] }
facts:
  type: object
  required: [defaut, feuilles_gachees, blanchet_lave, date_de_livraison]
  properties:
    defaut: { enum: [maculage, mauvais_reperage, derive_de_teinte, plaque_rayee], x-casewright-is-told: true }
    feuilles_gachees:
      type: integer
      minimum: 20
      maximum: 3000
      multipleOf: 10
      description: Nombre de feuilles déjà perdues sur ce tirage
      x-casewright-is-told: true
    blanchet_lave: { type: boolean, x-casewright-is-told: true }
    date_de_livraison:
      { type: string, format: date, description: Date de livraison promise au client, x-casewright-is-told: true }
assume:
  - days_between(now, date_de_livraison) >= 0 && days_between(now, date_de_livraison) <= 21
specs:
  - id: consigne
    text: Une plaque rayée est à regraver. Pour les autres défauts, on lave d'abord le blanchet ; si c'est déjà fait, on appelle le chef d'atelier.
    rule:
      expect:
        consigne: 'defaut == "plaque_rayee" ? "regraver" : (blanchet_lave ? "appeler_le_chef" : "laver_le_blanchet")'
  - id: papier
    text: Au-delà de 500 feuilles gâchées, ou 300 sur la grand format, il faut un bon de sortie de papier.
    rule:
      expect:
        bon_de_sortie: 'feuilles_gachees > (presse == "grand_format" ? 300 : 500)'
  - id: commercial
    text: Le commercial est prévenu si la livraison est dans 2 jours ou moins.
    rule:
      expect:
        prevenir_le_commercial: days_between(now, date_de_livraison) <= 2
