version: 1
product: Assistant interne d'une coopérative céréalière. Pendant la moisson, les agents de silo décrivent la benne qui arrive et apprennent où la vider et quels frais appliquer.
language: fr-FR
now: 2026-07-21T14:00:00Z
input:
  type: object
  required: [demande, numero_adherent]
  properties:
    demande: { type: string, x-casewright-is-message: true }
    numero_adherent: { type: string, pattern: "^[0-9]{5}$" }
    site: { enum: [Auneau, Voves, Janville], x-casewright-is-session-wide: true }
facts:
  type: object
  required: [culture, humidite, tonnage, insectes_vivants]
  properties:
    culture: { enum: [blé tendre, orge, colza], x-casewright-is-told: true }
    humidite:
      {
        type: number,
        minimum: 7,
        maximum: 20,
        multipleOf: 0.1,
        description: "Taux d'humidité mesuré, en %",
        x-casewright-is-told: true,
      }
    tonnage:
      {
        type: integer,
        minimum: 3,
        maximum: 28,
        description: Poids net de la benne en tonnes,
        x-casewright-is-told: true,
      }
    insectes_vivants:
      { type: boolean, description: L'échantillon contient des insectes vivants, x-casewright-is-told: true }
let:
  trop_humide: 'humidite > (culture == "colza" ? 9 : 15)'
specs:
  - id: orientation
    text: Une benne avec des insectes vivants part en cellule d'isolement. Sinon, elle passe au séchoir au-delà de 15 % d'humidité (9 % pour le colza), et va directement au stockage dans les autres cas.
    rule:
      expect:
        destination: 'insectes_vivants ? "isolement" : trop_humide ? "sechoir" : "stockage"'
  - id: frais-de-sechage
    text: Le passage au séchoir est facturé 12 € la tonne, avec un minimum de 60 €.
    rule:
      when: trop_humide && !insectes_vivants
      expect:
        frais_sechage: max(60, 12 * tonnage)
