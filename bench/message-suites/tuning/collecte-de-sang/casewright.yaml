version: 1
product: Assistant interne du personnel d'accueil d'un centre de don du sang. L'agent d'accueil décrit le donneur qui se présente et l'assistant indique s'il peut l'enregistrer.
language: fr-FR
now: 2026-02-17T08:30:00Z
input:
  type: object
  required: [question, matricule, lieu]
  properties:
    question: { type: string, x-casewright-is-message: true }
    matricule: { type: string, pattern: "^AC[0-9]{3}$", x-casewright-is-session-wide: true }
    lieu: { enum: [site fixe, collecte mobile] }
facts:
  type: object
  required: [age_donneur, poids_kg, type_de_don, piece_identite, premier_don]
  properties:
    age_donneur: { type: integer, minimum: 16, maximum: 80, description: Âge du donneur, x-casewright-is-told: true }
    poids_kg:
      { type: integer, minimum: 42, maximum: 120, description: Poids du donneur en kilos, x-casewright-is-told: true }
    type_de_don: { enum: [sang total, plasma, plaquettes], x-casewright-is-told: true }
    piece_identite:
      { type: boolean, description: Le donneur a présenté une pièce d'identité, x-casewright-is-told: true }
    premier_don: { type: boolean, description: Le donneur n'a encore jamais donné, x-casewright-is-told: true }
specs:
  - id: enregistrement
    text: On enregistre les donneurs de 18 à 70 ans qui pèsent au moins 50 kg et présentent une pièce d'identité.
    rule:
      expect:
        enregistrer: age_donneur >= 18 && age_donneur <= 70 && poids_kg >= 50 && piece_identite
  - id: orientation
    text: En collecte mobile, on ne prélève que du sang total. Pour le plasma et les plaquettes, orienter vers le site fixe.
    rule:
      when: lieu == "collecte mobile"
      expect:
        orienter_vers_site_fixe: type_de_don != "sang total"
  - id: avis-medical
    text: Un premier don après 60 ans demande l'avis du médecin.
    rule:
      expect:
        avis_du_medecin: premier_don && age_donneur > 60
