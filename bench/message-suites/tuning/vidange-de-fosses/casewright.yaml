version: 1
language: fr
product: Assistant d'une entreprise d'assainissement qui organise la vidange des fosses chez les particuliers.
now: 2026-04-27T09:00:00Z
input:
  type: object
  required: [demande]
  properties:
    demande: { type: string, x-casewright-is-message: true }
facts:
  type: object
  required: [installation, volume_litres, distance_camion, debordement]
  properties:
    installation:
      {
        enum: [fosse_septique, fosse_toutes_eaux, microstation, bac_à_graisse],
        description: Ouvrage à vidanger,
        x-casewright-is-told: true,
      }
    volume_litres: { type: integer, minimum: 500, maximum: 6000, multipleOf: 500, x-casewright-is-told: true }
    distance_camion:
      {
        type: integer,
        minimum: 2,
        maximum: 70,
        description: Mètres entre le regard et l'endroit où le camion peut se garer,
        x-casewright-is-told: true,
      }
    debordement:
      { type: boolean, description: Les eaux usées débordent ou remontent dans la maison, x-casewright-is-told: true }
specs:
  - id: urgence
    text: En cas de débordement, nous passons sous 24 heures. Sinon, le client prend un rendez-vous ordinaire.
    rule:
      expect:
        passage_urgent: debordement
  - id: tarif
    text: La vidange coûte 220 euros jusqu'à 3000 litres et 310 euros au-delà. Il faut ajouter 40 euros si le camion est à plus de 30 mètres. Les microstations sont sur devis.
    rule:
      when: installation != "microstation"
      expect:
        prix: "(volume_litres <= 3000 ? 220 : 310) + (distance_camion > 30 ? 40 : 0)"
