version: 1
product: Assistant de prise de rendez-vous de la Maréchalerie Lebrun, maréchal-ferrant itinérant dans l'Orne. Il répond par SMS aux propriétaires de chevaux et aux écuries.
language: fr
now: 2026-05-11T07:00:00Z
timezone: Europe/Paris
input: input.schema.json

facts:
  type: object
  required: [prestation, nombre_chevaux, boiterie, dernier_passage]
  properties:
    prestation:
      enum: [parage, ferrure_anterieurs, ferrure_complete, fer_perdu]
      x-casewright-is-told: true
    nombre_chevaux:
      type: integer
      minimum: 1
      maximum: 12
      x-casewright-is-told: true
    boiterie:
      type: boolean
      description: Au moins un des chevaux boite.
      x-casewright-is-told: true
    dernier_passage:
      type: string
      format: date
      description: Date à laquelle un maréchal s'est occupé des pieds pour la dernière fois.
      x-casewright-is-told: true

assume:
  - days_between(dernier_passage, now) >= 1 && days_between(dernier_passage, now) <= 180
  - prestation != "fer_perdu" || nombre_chevaux == 1

specs:
  - id: priorite
    text: Un cheval qui boite est vu en urgence. Un fer perdu est remis dans la semaine. Le reste attend la prochaine tournée.
    rule:
      expect:
        delai: 'boiterie ? "urgence" : (prestation == "fer_perdu" ? "dans_la_semaine" : "tournee")'
  - id: tarif
    text: Par cheval, le parage coûte 45 €, la ferrure des antérieurs 70 € et la ferrure complète 105 €.
    rule:
      when: prestation != "fer_perdu"
      expect:
        prix_soins: '{"parage": 45, "ferrure_anterieurs": 70, "ferrure_complete": 105, "fer_perdu": 0}[prestation] * nombre_chevaux'
  - id: garantie-fer
    text: Un fer perdu est remis gratuitement à nos clients si le dernier passage date de 15 jours au plus.
    rule:
      when: prestation == "fer_perdu"
      expect:
        sous_garantie: deja_client && days_between(dernier_passage, now) <= 15
  - id: deplacement
    text: Le déplacement est offert jusqu'à 25 km, ou à partir de 4 chevaux au même endroit. Sinon il est facturé 20 €.
    rule:
      expect:
        frais_deplacement: "distance_km <= 25 || nombre_chevaux >= 4 ? 0 : 20"
