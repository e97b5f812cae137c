version: 1
product: Asistente de reservas de una bolera. Los clientes escriben para reservar pista.
now: 2026-10-06T16:00:00Z
input:
  type: object
  required: [mensaje, franja]
  properties:
    mensaje: { type: string, x-casewright-is-message: true }
    franja: { enum: [mediodia, tarde, noche] }
facts:
  type: object
  required: [jugadores, dia, hay_menores, partidas]
  properties:
    jugadores: { type: integer, minimum: 2, maximum: 24, x-casewright-is-told: true }
    dia:
      {
        enum: [miercoles, jueves, viernes, sabado, domingo],
        description: Día en que quieren venir,
        x-casewright-is-told: true,
      }
    hay_menores: { type: boolean, description: En el grupo viene algún menor de edad, x-casewright-is-told: true }
    partidas:
      { type: integer, minimum: 1, maximum: 4, description: Partidas que jugará cada uno, x-casewright-is-told: true }
specs:
  - id: pistas
    text: En cada pista juegan como máximo 6 personas.
    rule:
      expect:
        pistas: ceil(jugadores / 6)
  - id: menores
    text: Los viernes y sábados por la noche no se admiten menores.
    rule:
      expect:
        reserva_aceptada: '!(hay_menores && franja == "noche" && dia in ["viernes", "sabado"])'
  - id: zapatos
    text: El alquiler de zapatos es gratis a partir de 3 partidas. Si no, cuesta 2 € por jugador.
    rule:
      expect:
        importe_zapatos: "partidas >= 3 ? 0 : jugadores * 2"
