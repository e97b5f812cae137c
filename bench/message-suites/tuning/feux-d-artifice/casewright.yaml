version: 1
product: Assistant commercial d'un artificier. Il renseigne les particuliers, les associations et les mairies qui veulent faire tirer un feu d'artifice.
language: fr-FR
now: 2026-05-12T13:00:00Z
timezone: Europe/Paris
input: input.schema.json
facts:
  type: object
  required: [date_tir, duree_minutes, distance_public, terrain, avec_musique]
  properties:
    date_tir: { type: string, format: date, x-casewright-is-told: true }
    duree_minutes: { type: integer, minimum: 3, maximum: 30, x-casewright-is-told: true }
    distance_public:
      type: integer
      minimum: 10
      maximum: 250
      description: Distance en mètres entre la zone de tir et les spectateurs.
      x-casewright-is-told: true
    terrain:
      enum: [stade, prairie, bord_de_lac, lisiere_de_foret]
      description: Lieu prévu pour le tir.
      x-casewright-is-told: true
    avec_musique: { type: boolean, x-casewright-is-told: true }
assume:
  - days_between(now, date_tir) >= 2 && days_between(now, date_tir) <= 240
specs:
  - id: securite
    text: Nous ne tirons jamais en lisière de forêt, ni à moins de 40 mètres du public.
    rule:
      expect:
        site_accepte: terrain != "lisiere_de_foret" && distance_public >= 40
  - id: delai
    text: Il faut réserver au moins 45 jours avant le tir, ou 30 jours pour une mairie.
    rule:
      expect:
        delai_suffisant: 'days_between(now, date_tir) >= (type_client == "mairie" ? 30 : 45)'
  - id: estimation
    text: Comptez 280 € la minute, plus 650 € si le spectacle est synchronisé sur une musique.
    rule:
      when: terrain != "lisiere_de_foret"
      expect:
        estimation: "duree_minutes * 280 + (avec_musique ? 650 : 0)"
