version: 1
product: >-
  Asistente de WhatsApp del Club de Pádel La Dehesa. Atiende a quienes ya tienen pista reservada:
  anulaciones, invitados y alquiler de palas.
language: es-ES
now: 2026-04-20T09:00:00Z
timezone: Europe/Madrid
input: input.schema.json
facts:
  type: object
  required: [gestion, invitados, palas, hay_menores]
  properties:
    gestion:
      enum: [anular_por_lluvia, anular_por_lesion, anular_por_otro_motivo, completar_reserva]
      description: Lo que quiere hacer con su reserva.
      x-casewright-is-told: true
    invitados:
      type: integer
      minimum: 0
      maximum: 3
      description: Acompañantes que no son socios del club.
      x-casewright-is-told: true
    palas:
      type: integer
      minimum: 0
      maximum: 4
      description: Palas que necesita alquilar.
      x-casewright-is-told: true
    hay_menores:
      type: boolean
      description: Va a jugar algún menor de edad.
      x-casewright-is-told: true
assume:
  - inicio_reserva > now && inicio_reserva < now + duration("168h")
  - inicio_reserva.getHours() >= 8 && inicio_reserva.getHours() <= 22
  - gestion == "completar_reserva" || palas == 0
specs:
  - id: devolucion
    text: Se devuelve el importe si se anula con al menos 24 horas de antelación, por lesión, o por lluvia cuando la pista es exterior.
    rule:
      when: gestion != "completar_reserva"
      expect:
        devolucion: inicio_reserva - now >= duration("24h") || gestion == "anular_por_lesion" || (gestion == "anular_por_lluvia" && pista == "exterior")
  - id: suplementos
    text: Cada invitado paga 5 € y cada pala cuesta 3 €. Los socios con cuota oro no pagan las palas.
    rule:
      when: gestion == "completar_reserva"
      expect:
        suplemento_eur: 'invitados * 5 + (cuota == "oro" ? 0 : palas * 3)'
  - id: menores
    text: Si juega algún menor en un turno que empieza a las 21:00 o más tarde, hace falta autorización firmada.
    rule:
      when: gestion == "completar_reserva"
      expect:
        pedir_autorizacion: hay_menores && inicio_reserva.getHours() >= 21
