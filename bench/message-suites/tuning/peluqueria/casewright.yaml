version: 1
product: Asistente de WhatsApp de una peluquería de barrio. Los clientes escriben para pedir cita y saber el precio.
now: 2026-03-10T10:00:00Z
timezone: Europe/Madrid
input:
  type: object
  required: [mensaje]
  properties:
    mensaje: { type: string, x-casewright-is-message: true }
facts:
  type: object
  required: [servicio, largo_del_pelo, fecha_cita, primera_visita, edad]
  properties:
    servicio: { enum: [corte, peinado, tinte, mechas], x-casewright-is-told: true }
    largo_del_pelo: { enum: [corto, media_melena, largo], x-casewright-is-told: true }
    fecha_cita:
      type: string
      format: date
      description: Día para el que pide la cita
      x-casewright-is-told: true
    primera_visita:
      type: boolean
      description: Nunca ha venido a nuestra peluquería
      x-casewright-is-told: true
    edad: { type: integer, minimum: 14, maximum: 90, x-casewright-is-told: true }
assume:
  - days_between(now, fecha_cita) >= 0 && days_between(now, fecha_cita) <= 45
specs:
  - id: color
    text: No hacemos tinte ni mechas a menores de 16 años. Quien viene por primera vez debe pedirlos con al menos 2 días de antelación, para hacerse la prueba de alergia.
    rule:
      when: servicio in ["tinte", "mechas"]
      expect:
        se_puede_reservar: edad >= 16 && (!primera_visita || days_between(now, fecha_cita) >= 2)
  - id: precio
    text: El corte cuesta 18 €, el peinado 15 €, el tinte 35 € y las mechas 55 €. El pelo largo lleva un suplemento de 6 €. A partir de los 65 años se descuentan 3 €.
    rule:
      let:
        base: '{"corte": 18, "peinado": 15, "tinte": 35, "mechas": 55}[servicio]'
        suplemento: 'largo_del_pelo == "largo" ? 6 : 0'
        descuento: "edad >= 65 ? 3 : 0"
      expect:
        precio: base + suplemento - descuento
  - id: senal
    text: Pedimos una señal para las mechas, salvo a quien ya ha venido antes y lleva el pelo corto.
    rule:
      expect:
        pedir_senal: servicio == "mechas" && (primera_visita || largo_del_pelo != "corto")
