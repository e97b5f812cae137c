version: 1
product: Assistant d'un cabinet dentaire, qui attribue les rendez-vous d'urgence du jour.
language: fr
now: 2026-06-15T12:00:00Z
facts:
  type: object
  required: [motif, niveau_douleur, fievre]
  properties:
    motif: { enum: [dent_cassée, plombage_tombé, gencive_gonflée], x-casewright-is-told: true }
    niveau_douleur:
      type: integer
      minimum: 0
      maximum: 10
      description: Douleur ressentie, sur une échelle de 0 à 10
      x-casewright-is-told: true
    fievre: { type: boolean, description: Le patient a de la fièvre, x-casewright-is-told: true }
specs:
  - id: urgence
    text: Un patient est reçu le jour même si sa douleur est d'au moins 7, ou s'il a une gencive gonflée avec de la fièvre.
    rule:
      expect:
        recu_le_jour_meme: niveau_douleur >= 7 || (motif == "gencive_gonflée" && fievre)
