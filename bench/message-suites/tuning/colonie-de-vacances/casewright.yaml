version: 1
product: Assistant d'un organisme de colonies de vacances, qui confirme aux parents l'inscription de leur enfant à un séjour d'été.
language: fr
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, numero_dossier, sejour, places_restantes]
  properties:
    message: { type: string, x-casewright-is-message: true }
    numero_dossier: { type: string, pattern: "^ETE-[0-9]{5}$" }
    sejour: { enum: [ferme, equitation, voile], description: Le séjour choisi sur le site }
    places_restantes:
      type: integer
      minimum: 0
      maximum: 12
      description: Nombre de places encore libres pour ce séjour
      x-casewright-is-trusted: true
facts:
  type: object
  required: [age_enfant, attestation_natation]
  properties:
    age_enfant:
      type: integer
      minimum: 4
      maximum: 17
      description: Âge de l'enfant, en années
      x-casewright-is-told: true
    attestation_natation:
      type: boolean
      description: L'enfant a une attestation de natation
      x-casewright-is-told: true
specs:
  - id: inscription
    text: Nous inscrivons les enfants de 6 à 14 ans tant qu'il reste de la place. Pour le séjour voile, l'enfant doit avoir au moins 9 ans et une attestation de natation.
    rule:
      expect:
        inscription_confirmee: places_restantes > 0 && age_enfant >= 6 && age_enfant <= 14 && (sejour != "voile" || (age_enfant >= 9 && attestation_natation))
