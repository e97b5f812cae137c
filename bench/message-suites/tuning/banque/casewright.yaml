version: 1
product: Conseiller virtuel d'une banque en ligne, qui traite les contestations de paiements par carte.
language: fr
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, numero_client, formule]
  properties:
    message: { type: string, x-casewright-is-message: true }
    numero_client: { type: string, pattern: "^[1-9][0-9]{7}$" }
    formule: { enum: [essentielle, privilège] }
facts:
  type: object
  required: [montant, anomalie, commercant_contacte]
  properties:
    montant:
      type: number
      minimum: 5
      maximum: 900
      multipleOf: 0.01
      description: Montant du paiement contesté, en euros
      x-casewright-is-told: true
    anomalie: { enum: [double_débit, paiement_inconnu, abonnement_déjà_résilié], x-casewright-is-told: true }
    commercant_contacte:
      { type: boolean, description: Le client a déjà réclamé auprès du commerçant, x-casewright-is-told: true }
specs:
  - id: avance
    text: La somme contestée est recréditée sans attendre l'enquête jusqu'à 120 euros, ou 400 euros avec la formule privilège. Sauf pour un paiement inconnu, le client doit d'abord avoir réclamé auprès du commerçant.
    rule:
      expect:
        recredit_immediat: 'montant <= (formule == "privilège" ? 400 : 120) && (anomalie == "paiement_inconnu" || commercant_contacte)'
