version: 1
product: Assistant d'une crèche de quartier. Les parents écrivent pour demander une place pour leur enfant.
now: 2026-03-10T09:00:00Z
input:
  type: object
  required: [message, type_accueil]
  properties:
    message: { type: string, x-casewright-is-message: true }
    type_accueil: { enum: [regulier, occasionnel, urgence] }
facts:
  type: object
  required: [age_en_mois, habite_la_commune, fratrie_inscrite, revenu_mensuel, situation_familiale]
  properties:
    age_en_mois: { type: integer, minimum: 1, maximum: 48, description: Âge de l'enfant, x-casewright-is-told: true }
    habite_la_commune: { type: boolean, x-casewright-is-told: true }
    fratrie_inscrite:
      { type: boolean, description: Un frère ou une sœur fréquente déjà la crèche, x-casewright-is-told: true }
    revenu_mensuel:
      {
        type: integer,
        minimum: 800,
        maximum: 7000,
        multipleOf: 50,
        description: "Revenu net du foyer, en euros",
        x-casewright-is-told: true,
      }
    situation_familiale: { enum: [en_couple, parent_isole, garde_alternee], x-casewright-is-told: true }
specs:
  - id: admission
    text: Nous accueillons les enfants de 3 à 36 mois. L'accueil régulier est réservé aux habitants de la commune.
    rule:
      expect:
        admissible: age_en_mois >= 3 && age_en_mois <= 36 && (type_accueil != "regulier" || habite_la_commune)
  - id: priorite
    text: Les parents isolés et les familles qui ont déjà un enfant chez nous sont prioritaires.
    rule:
      expect:
        prioritaire: situation_familiale == "parent_isole" || fratrie_inscrite
  - id: tarif
    text: Le tarif réduit s'applique en dessous de 2200 € de revenu par mois.
    rule:
      expect:
        tarif_reduit: revenu_mensuel < 2200
