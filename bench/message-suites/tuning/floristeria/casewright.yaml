version: 1
language: es
product: Asistente de WhatsApp de una floristería que toma encargos con entrega a domicilio.
now: 2026-05-04T10:00:00Z
timezone: Europe/Madrid
input:
  type: object
  required: [mensaje, cliente_habitual]
  properties:
    mensaje: { type: string, x-casewright-is-message: true }
    cliente_habitual: { type: boolean, x-casewright-is-trusted: true }
facts:
  type: object
  required: [arreglo, presupuesto, fecha_entrega, fuera_de_la_ciudad]
  properties:
    arreglo:
      {
        enum: [ramo, centro_de_mesa, corona_funeraria, ramo_de_novia],
        description: Lo que quiere encargar,
        x-casewright-is-told: true,
      }
    presupuesto:
      {
        type: integer,
        minimum: 15,
        maximum: 250,
        description: Euros que quiere gastarse en las flores,
        x-casewright-is-told: true,
      }
    fecha_entrega: { type: string, format: date, x-casewright-is-told: true }
    fuera_de_la_ciudad:
      { type: boolean, description: La dirección de entrega está fuera del casco urbano, x-casewright-is-told: true }
assume:
  - days_between(now, fecha_entrega) >= 0 && days_between(now, fecha_entrega) <= 60
specs:
  - id: antelacion
    text: Los ramos de novia se encargan con 15 días de antelación y los centros de mesa con 2. Lo demás puede salir el mismo día.
    rule:
      let:
        dias_necesarios: 'arreglo == "ramo_de_novia" ? 15 : arreglo == "centro_de_mesa" ? 2 : 0'
      expect:
        llega_a_tiempo: days_between(now, fecha_entrega) >= dias_necesarios
  - id: portes
    text: El envío fuera de la ciudad cuesta 12 euros. Dentro cuesta 5, y es gratis a partir de 60 euros o para clientes habituales.
    rule:
      expect:
        portes: "fuera_de_la_ciudad ? 12 : (presupuesto >= 60 || cliente_habitual) ? 0 : 5"
