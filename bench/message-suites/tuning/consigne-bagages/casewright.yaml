version: 1
product: Assistant de réservation d'une consigne à bagages en centre-ville.
language: fr
now: 2026-08-04T08:30:00Z
timezone: Europe/Paris
input: input.schema.json
facts:
  type: object
  required: [type_bagage, nombre_bagages, date_depot, duree_jours, contient_nourriture]
  properties:
    type_bagage:
      enum: [sac_a_dos, valise_cabine, grande_valise]
      x-casewright-is-told: true
    nombre_bagages: { type: integer, minimum: 1, maximum: 8, x-casewright-is-told: true }
    date_depot:
      type: string
      format: date
      description: Jour où le client dépose ses bagages.
      x-casewright-is-told: true
    duree_jours:
      type: integer
      minimum: 1
      maximum: 21
      description: Durée de garde souhaitée, en jours.
      x-casewright-is-told: true
    contient_nourriture:
      type: boolean
      description: Les bagages contiennent des denrées périssables.
      x-casewright-is-told: true
assume:
  - days_between(now, date_depot) >= 0
  - days_between(now, date_depot) <= 90
specs:
  - id: tarif
    text: La garde coûte 5 € par bagage et par jour, et 8 € pour une grande valise.
    rule:
      expect:
        prix: 'nombre_bagages * duree_jours * (type_bagage == "grande_valise" ? 8 : 5)'
  - id: duree-maximale
    text: Nous gardons les bagages 14 jours au plus, et 1 jour seulement s'ils contiennent des denrées périssables.
    rule:
      expect:
        depot_accepte: "duree_jours <= (contient_nourriture ? 1 : 14)"
  - id: groupes
    text: À partir de 5 bagages, il faut réserver au moins 2 jours à l'avance.
    rule:
      expect:
        reservation_possible: nombre_bagages < 5 || days_between(now, date_depot) >= 2
