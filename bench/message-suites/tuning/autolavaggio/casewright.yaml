version: 1
product: Assistente WhatsApp di un autolavaggio a mano, che fa preventivi e prende prenotazioni.
language: it
now: 2026-03-10T10:00:00Z
timezone: Europe/Rome
input: input.schema.json
facts:
  type: object
  required: [veicolo, lavaggio, peli_di_animali, distanza_km]
  properties:
    veicolo:
      enum: [utilitaria, berlina, suv, furgone]
      x-casewright-is-told: true
    lavaggio:
      enum: [solo_esterno, solo_interni, completo]
      description: Tipo di lavaggio richiesto.
      x-casewright-is-told: true
    peli_di_animali: { type: boolean, x-casewright-is-told: true }
    distanza_km:
      type: integer
      minimum: 1
      maximum: 30
      description: Distanza tra la casa del cliente e l'autolavaggio, in chilometri.
      x-casewright-is-told: true
assume:
  - '!peli_di_animali || lavaggio != "solo_esterno"'
specs:
  - id: listino
    text: Il lavaggio esterno costa 15 €, quello degli interni 25 € e il completo 35 €. SUV e furgoni pagano 10 € in più.
    rule:
      expect:
        prezzo_base: '{"solo_esterno": 15, "solo_interni": 25, "completo": 35}[lavaggio] + (veicolo in ["suv", "furgone"] ? 10 : 0)'
  - id: peli
    text: Se si puliscono gli interni e ci sono peli di animali, si applica un supplemento di 12 €.
    rule:
      when: lavaggio != "solo_esterno"
      expect:
        supplemento_peli: "peli_di_animali ? 12 : 0"
  - id: ritiro
    text: Offriamo il ritiro a domicilio entro 8 km, solo per il lavaggio completo e mai per i furgoni.
    rule:
      expect:
        ritiro_a_domicilio: distanza_km <= 8 && lavaggio == "completo" && veicolo != "furgone"
