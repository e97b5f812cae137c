version: 1
product: Asistente por WhatsApp de la Comunidad de Regantes de la Vega Alta. Atiende a los comuneros que piden turno de riego.
language: es-ES
now: 2026-07-06T06:30:00Z
timezone: Europe/Madrid
input: input.schema.json

facts:
  type: object
  required: [fecha_riego, metros_cubicos, cultivo, contador_averiado]
  properties:
    fecha_riego:
      type: string
      format: date
      description: Día en que el comunero quiere regar.
      x-casewright-is-told: true
    metros_cubicos:
      type: integer
      minimum: 50
      maximum: 3000
      multipleOf: 10
      description: Volumen de agua que solicita, en m³.
      x-casewright-is-told: true
    cultivo:
      enum: [citricos, olivar, hortalizas, alfalfa, maiz]
      x-casewright-is-told: true
    contador_averiado:
      type: boolean
      x-casewright-is-told: true

assume:
  - days_between(now, fecha_riego) >= 0 && days_between(now, fecha_riego) <= 30

specs:
  - id: antelacion
    text: El turno se pide con un mínimo de 2 días de antelación y un máximo de 15.
    rule:
      expect:
        fecha_valida: days_between(now, fecha_riego) >= 2 && days_between(now, fecha_riego) <= 15
  - id: dotacion
    text: No se concede más agua de la que queda en la dotación de la parcela, y ninguna a quien deba 2 recibos o más.
    rule:
      expect:
        volumen_maximo_m3: "recibos_pendientes >= 2 ? 0 : min(metros_cubicos, parcela.dotacion_restante_m3)"
  - id: sequia
    text: En emergencia por sequía solo se riegan los cultivos leñosos (cítricos y olivar). En alerta se permiten también las hortalizas.
    rule:
      when: estado_sequia != "normalidad"
      expect:
        cultivo_autorizado: cultivo in ["citricos", "olivar"] || (estado_sequia == "alerta" && cultivo == "hortalizas")
  - id: contador
    text: Si el contador está averiado, hay que avisar al guarda antes de abrir la toma.
    rule:
      expect:
        avisar_guarda: contador_averiado
