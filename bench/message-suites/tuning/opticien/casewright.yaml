version: 1
product: Assistant après-vente d'une chaîne de magasins d'optique, qui indique aux clients si leurs lunettes abîmées sont remplacées sous garantie.
language: fr
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, numero_dossier, mois_depuis_achat, option_casse]
  properties:
    message: { type: string, x-casewright-is-message: true }
    numero_dossier: { type: string, pattern: "^OP-[0-9]{7}$" }
    mois_depuis_achat:
      type: integer
      minimum: 1
      maximum: 40
      description: Nombre de mois écoulés depuis l'achat des lunettes
      x-casewright-is-trusted: true
    option_casse: { type: boolean, description: Le client a souscrit l'option casse lors de l'achat }
facts:
  type: object
  required: [dommage, suite_a_un_choc]
  properties:
    dommage:
      enum: [branche_cassée, verre_fendu, verre_rayé]
      description: Ce qui est abîmé sur les lunettes
      x-casewright-is-told: true
    suite_a_un_choc:
      type: boolean
      description: Les lunettes se sont abîmées lors d'une chute ou d'un choc
      x-casewright-is-told: true
specs:
  - id: garantie
    text: Une branche cassée ou un verre fendu est remplacé sans frais jusqu'à 24 mois après l'achat. Si le dommage vient d'une chute ou d'un choc, il faut avoir souscrit l'option casse. Les rayures ne sont jamais prises en charge.
    rule:
      expect:
        remplacement_gratuit: dommage != "verre_rayé" && mois_depuis_achat <= 24 && (!suite_a_un_choc || option_casse)
