version: 1
language: fr
product: Assistant interne d'une fromagerie, que les cavistes consultent avant de sortir un lot de la cave d'affinage.
now: 2026-11-03T06:30:00Z
input:
  type: object
  required: [question, cave]
  properties:
    question: { type: string, x-casewright-is-message: true }
    cave: { enum: [voûte, tunnel, hâloir], description: Cave où se trouve la tablette }
facts:
  type: object
  required: [fromage, jours_affinage, lait_cru, analyse_recue, meules_fendues]
  properties:
    fromage: { enum: [tomme, raclette, bleu], x-casewright-is-told: true }
    jours_affinage:
      { type: integer, minimum: 10, maximum: 180, description: Jours passés en cave, x-casewright-is-told: true }
    lait_cru: { type: boolean, description: Le lot est au lait cru, x-casewright-is-told: true }
    analyse_recue:
      {
        type: boolean,
        description: Le laboratoire a rendu un résultat conforme pour ce lot,
        x-casewright-is-told: true,
      }
    meules_fendues:
      {
        type: integer,
        minimum: 0,
        maximum: 15,
        description: Nombre de meules dont la croûte est fendue,
        x-casewright-is-told: true,
      }
specs:
  - id: sortie
    text: Un lot sort après au moins 45 jours pour la tomme, 56 pour la raclette et 30 pour le bleu. Au lait cru, il faut en plus un résultat d'analyse conforme.
    rule:
      let:
        minimum: '{"tomme": 45, "raclette": 56, "bleu": 30}[fromage]'
      expect:
        sortie_autorisee: jours_affinage >= minimum && (!lait_cru || analyse_recue)
  - id: alerte-qualite
    text: Au-delà de 3 meules fendues dans un lot, on prévient la responsable qualité.
    rule:
      expect:
        prevenir_qualite: meules_fendues > 3
