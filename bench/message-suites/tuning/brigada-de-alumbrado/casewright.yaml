version: 1
language: es
product: Asistente para los electricistas de una contrata de alumbrado público, que clasifica las averías que encuentran en la calle.
now: 2026-12-01T19:00:00Z
input:
  type: object
  required: [parte, turno]
  properties:
    parte: { type: string, x-casewright-is-message: true }
    turno: { enum: [mañana, tarde, noche], x-casewright-is-trusted: true }
facts:
  type: object
  required: [farolas_apagadas, tipo_de_via, cables_a_la_vista, altura_metros]
  properties:
    farolas_apagadas:
      {
        type: integer,
        minimum: 1,
        maximum: 30,
        description: Farolas seguidas que no encienden,
        x-casewright-is-told: true,
      }
    tipo_de_via: { enum: [avenida, calle_residencial, parque, polígono], x-casewright-is-told: true }
    cables_a_la_vista: { type: boolean, description: Hay cables al alcance de los peatones, x-casewright-is-told: true }
    altura_metros:
      {
        type: number,
        minimum: 3,
        maximum: 14,
        multipleOf: 0.5,
        description: Altura de la luminaria,
        x-casewright-is-told: true,
      }
specs:
  - id: prioridad
    text: La avería es urgente si hay cables a la vista o 5 o más farolas apagadas. En una avenida bastan 3.
    rule:
      expect:
        urgente: 'cables_a_la_vista || farolas_apagadas >= (tipo_de_via == "avenida" ? 3 : 5)'
  - id: camion-cesta
    text: Por encima de 4 metros no se trabaja con escalera y hay que pedir el camión cesta.
    rule:
      expect:
        pedir_camion: altura_metros > 4
