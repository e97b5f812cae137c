product: Asistente de WhatsApp de la administración de lotería El Trébol de Lavapiés. Explica a los clientes cómo y dónde cobrar un décimo premiado.
language: es-ES
now: 2026-02-16T10:00:00Z
timezone: Europe/Madrid
input: input.schema.json

facts:
  type: object
  required: [premio, dias_desde_el_sorteo, estado_decimo, compartido]
  properties:
    premio:
      {
        type: number,
        minimum: 20,
        maximum: 125000,
        multipleOf: 1,
        description: Importe del premio del décimo en euros,
        x-casewright-is-told: true,
      }
    dias_desde_el_sorteo:
      {
        type: integer,
        minimum: 1,
        maximum: 150,
        description: Días que han pasado desde el sorteo,
        x-casewright-is-told: true,
      }
    estado_decimo:
      { enum: [intacto, roto, mojado], description: Cómo está el décimo de papel, x-casewright-is-told: true }
    compartido: { type: boolean, description: El décimo se jugaba entre varias personas, x-casewright-is-told: true }

specs:
  - id: caducidad
    text: Los premios caducan pasados 90 días del sorteo.
    rule:
      expect:
        caducado: dias_desde_el_sorteo > 90
  - id: donde-se-cobra
    text: Si el premio sigue vigente, un décimo roto o mojado se manda a la delegación. Los intactos se pagan en ventanilla si el premio no llega a 2000 euros; a partir de ahí, en el banco.
    rule:
      when: dias_desde_el_sorteo <= 90
      expect:
        lugar_de_cobro: 'estado_decimo != "intacto" ? "delegacion" : (premio < 2000 ? "ventanilla" : "banco")'
  - id: retencion
    text: Hacienda retiene el 20 % de lo que pase de 40000 euros.
    rule:
      when: dias_desde_el_sorteo <= 90
      expect:
        retencion: round(max(premio - 40000, 0) * 0.2, 2)
  - id: participantes
    text: En décimos compartidos con premio de 2000 euros o más hay que identificar a todos los participantes.
    rule:
      expect:
        identificar_a_todos: compartido && premio >= 2000
