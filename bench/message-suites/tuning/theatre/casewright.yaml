version: 1
product: Box office assistant of a repertory theatre, which moves tickets to another performance.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, booking_reference, ticket_type, friend_of_the_theatre]
  properties:
    message: { type: string, x-casewright-is-message: true }
    booking_reference: { type: string, pattern: "^[A-Z]{3}[0-9]{4}$" }
    ticket_type: { enum: [full_price, concession, standby] }
    friend_of_the_theatre: { type: boolean, description: The customer belongs to the supporters' scheme }
facts:
  type: object
  required: [wanted_date, seats, same_production]
  properties:
    wanted_date:
      {
        type: string,
        format: date,
        description: The day the customer would like to come instead,
        x-casewright-is-told: true,
      }
    seats:
      {
        type: integer,
        minimum: 1,
        maximum: 8,
        description: How many of the booked seats are to be moved,
        x-casewright-is-told: true,
      }
    same_production:
      { type: boolean, description: The new tickets are for the same show as the old ones, x-casewright-is-told: true }
assume:
  - days_between(now, wanted_date) >= 1 && days_between(now, wanted_date) <= 120
specs:
  - id: exchange
    text: Tickets can be moved to a performance of the same show up to 45 days from today. Standby tickets cannot be moved.
    rule:
      expect:
        exchange_allowed: ticket_type != "standby" && same_production && days_between(now, wanted_date) <= 45
  - id: fee
    text: The fee we quote for an exchange is 2.50 pounds a seat, and nothing for Friends of the theatre.
    rule:
      expect:
        quoted_fee: "friend_of_the_theatre ? 0 : 2.5 * seats"
