version: 1
product: Assistente del deposito comunale dei veicoli rimossi. Spiega ai cittadini come ritirare il veicolo e quanto devono pagare.
language: it
now: 2026-10-08T08:30:00Z
timezone: Europe/Rome
input: input.schema.json
facts:
  type: object
  required: [tipo_veicolo, data_rimozione, ritira_il_proprietario, assicurazione_valida]
  properties:
    tipo_veicolo: { enum: [auto, moto, furgone], x-casewright-is-told: true }
    data_rimozione:
      type: string
      format: date
      description: Giorno in cui il carro attrezzi ha portato via il veicolo.
      x-casewright-is-told: true
    ritira_il_proprietario:
      type: boolean
      description: Vero se al deposito si presenta l'intestatario in persona.
      x-casewright-is-told: true
    assicurazione_valida: { type: boolean, x-casewright-is-told: true }
assume:
  - days_between(data_rimozione, now) >= 0 && days_between(data_rimozione, now) <= 45
specs:
  - id: tariffa
    text: La rimozione costa 70 euro per le moto, 120 per le auto e 160 per i furgoni.
    rule:
      expect:
        costo_rimozione: '{"moto": 70, "auto": 120, "furgone": 160}[tipo_veicolo]'
  - id: custodia
    text: La custodia è gratuita per 2 giorni dopo la rimozione, poi costa 8 euro al giorno.
    rule:
      expect:
        custodia_a_oggi: max(0, days_between(data_rimozione, now) - 2) * 8
  - id: delega
    text: Se non ritira il proprietario, serve una delega firmata.
    rule:
      expect:
        serve_delega: "!ritira_il_proprietario"
  - id: uscita
    text: Un veicolo senza assicurazione valida o con fermo amministrativo può uscire solo su carro attrezzi.
    rule:
      expect:
        solo_carro_attrezzi: "!assicurazione_valida || fermo_amministrativo"
