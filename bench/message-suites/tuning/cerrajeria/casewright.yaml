version: 1
product: Asistente de WhatsApp de una cerrajería 24 horas de Zaragoza. Da el precio de la apertura y decide la prioridad del aviso.
language: es-ES
now: 2026-11-05T18:00:00Z
input:
  type: object
  required: [mensaje, franja]
  properties:
    mensaje: { type: string, x-casewright-is-message: true }
    franja: { enum: [diurna, nocturna], x-casewright-is-trusted: true }
facts:
  type: object
  required: [tipo_de_puerta, llave_echada, menor_dentro, distancia_km]
  properties:
    tipo_de_puerta: { enum: [normal, blindada, acorazada], x-casewright-is-told: true }
    llave_echada: { type: boolean, description: La puerta está cerrada con vuelta de llave, x-casewright-is-told: true }
    menor_dentro:
      { type: boolean, description: Se ha quedado un niño solo dentro de la vivienda, x-casewright-is-told: true }
    distancia_km:
      type: integer
      minimum: 1
      maximum: 60
      description: Kilómetros desde el centro de Zaragoza hasta la vivienda
      x-casewright-is-told: true
specs:
  - id: precio-apertura
    text: La apertura cuesta 70 € si la llave no está echada. Con la llave echada son 120 €, o 190 € si la puerta es acorazada. De noche se suman 40 €.
    rule:
      when: distancia_km <= 35
      let:
        base: '!llave_echada ? 70 : tipo_de_puerta == "acorazada" ? 190 : 120'
      expect:
        precio: 'base + (franja == "nocturna" ? 40 : 0)'
  - id: zona-de-servicio
    text: Solo nos desplazamos hasta 35 km del centro.
    rule:
      expect:
        enviar_cerrajero: distancia_km <= 35
  - id: emergencia
    text: Si hay un menor solo dentro, se indica al cliente que llame a emergencias, esté donde esté.
    rule:
      expect:
        derivar_a_emergencias: menor_dentro
