import { checkSymbols } from "./check.ts";

Deno.test("Vue symbols", () =>
  checkSymbols(
    "vue",
    `
    <!-- Shows a cart. -->
    <template>
      <button @click="add">{{ total }}</button>
    </template>
    <script>
    export default {
      name: "CartView",
      methods: { clear() {} },
    };
    </script>
    <script setup lang="ts">
    interface Props { size: number }
    /** Adds one. */
    function add(item: Item): void {}
    const total = ref(0);
    </script>
    `,
    `
    1-16 module CartView exported documented | <CartView>
    8-8 method clear exported | clear()
    12-12 interface Props | interface Props
    12-12 field Props.size | size: number
    14-14 function add documented | function add(item: Item): void
    15-15 constant total | const total
    `,
  ));
