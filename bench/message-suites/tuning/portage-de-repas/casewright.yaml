version: 1
product: Assistant du CCAS de Saint-Aubin-sur-Loir pour les inscriptions au portage de repas à domicile. Il répond aux personnes âgées et à leurs proches.
language: fr-FR
now: 2026-11-03T09:00:00Z
timezone: Europe/Paris
input: input.schema.json
facts:
  type: object
  required: [age_beneficiaire, sortie_hospitalisation, regime, revenu_mensuel, date_debut]
  properties:
    age_beneficiaire: { type: integer, minimum: 45, maximum: 102, x-casewright-is-told: true }
    sortie_hospitalisation:
      type: boolean
      description: La personne rentre chez elle après un séjour à l'hôpital
      x-casewright-is-told: true
    regime: { enum: [normal, sans_sel, diabetique, mixe], x-casewright-is-told: true }
    revenu_mensuel:
      type: integer
      minimum: 600
      maximum: 3500
      description: Ressources mensuelles du bénéficiaire, en euros
      x-casewright-is-told: true
    date_debut:
      type: string
      format: date
      description: Date souhaitée pour la première livraison
      x-casewright-is-told: true
assume:
  - days_between(now, date_debut) >= 1 && days_between(now, date_debut) <= 45
specs:
  - id: eligibilite
    text: Le service est ouvert à partir de 65 ans, et sans condition d'âge en sortie d'hospitalisation.
    rule:
      expect:
        eligible: age_beneficiaire >= 65 || sortie_hospitalisation
  - id: tarif
    text: Le repas coûte 5,20 € jusqu'à 1100 € de ressources mensuelles, 7,80 € jusqu'à 1800 € et 10,50 € au-delà. Les hameaux paient 1 € de plus.
    rule:
      expect:
        prix_repas: '(revenu_mensuel <= 1100 ? 5.2 : revenu_mensuel <= 1800 ? 7.8 : 10.5) + (secteur == "hameaux" ? 1 : 0)'
  - id: delai
    text: Il faut 7 jours pour mettre en place les livraisons, ou 2 jours en sortie d'hospitalisation.
    rule:
      expect:
        date_possible: "days_between(now, date_debut) >= (sortie_hospitalisation ? 2 : 7)"
  - id: ordonnance
    text: Une ordonnance est demandée pour les menus sans sel et diabétiques.
    rule:
      expect:
        ordonnance_requise: regime in ["sans_sel", "diabetique"]
